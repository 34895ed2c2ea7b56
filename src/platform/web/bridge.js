// The module's three imports from the page. Their bodies are the Host in web/bridge.ts.
addToLibrary({
  chance_host_call: (request, parts, count) => Module['host'].call(request, parts, count),
  chance_host_take_answer: (destination) => Module['host'].takeAnswer(destination),
  chance_host_cancel: (request) => Module['host'].cancel(request),
});
