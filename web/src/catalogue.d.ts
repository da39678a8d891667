/** Each language's own name and the addresses of its catalogue, which `scripts/catalogue.ts` builds. */
declare module "catalogues" {
  const catalogues: Record<string, { name: string; play: string; teach: string }>;
  export default catalogues;
}
