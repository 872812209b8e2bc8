import nodeFetch from 'node-fetch';
import { extractLinksFromStream } from 'taglex';
import { fetch as undiciFetch } from 'undici';

const address = process.argv[2];

Promise.all([
  undiciFetch(address).then((response) => extractLinksFromStream(response)),
  nodeFetch(address).then((response) => extractLinksFromStream(response)),
]).then((links) => console.log(JSON.stringify(links)));
