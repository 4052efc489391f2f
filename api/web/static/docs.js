/** @type {(options: object) => void} */
const showSwagger = Reflect.get(window, "SwaggerUIBundle");

showSwagger({
  url: new URL("openapi.yaml", location.href).href,
  dom_id: "#docs",
  deepLinking: true,
  validatorUrl: null,
  defaultModelsExpandDepth: 0, // the list of schemas starts closed, since it is slow to draw
});
