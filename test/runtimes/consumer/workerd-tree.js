import { parseFragment } from 'taglex/tree';

export default {
  test() {
    console.log(JSON.stringify(parseFragment('<p>a<p>b').children.map(({ name }) => name)));
  },
};
