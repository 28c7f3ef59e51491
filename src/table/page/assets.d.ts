/** The bundler gives a drawing as its text. */
declare module '*.svg' {
  const text: string;
  export default text;
}
