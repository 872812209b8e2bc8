const { observe } = require('./observe.js');

observe(require('taglex'), require('taglex/tree')).then((observed) => {
  process.stdout.write(JSON.stringify(observed));
});
