/** The address of a language's catalogue, which `scripts/catalogue.ts` builds. */
declare module "catalogue:*" {
  const url: string;
  export default url;
}
