/** The address of a language's catalogue, which `vite.catalogue.ts` builds. */
declare module "catalogue:*" {
  const url: string;
  export default url;
}
