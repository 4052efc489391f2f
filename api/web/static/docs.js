/** @type {(options: object) => void} */
const showSwagger = Reflect.get(window, "SwaggerUIBundle");

showSwagger({ url: "/openapi.yaml", dom_id: "#docs", deepLinking: true, validatorUrl: null });
