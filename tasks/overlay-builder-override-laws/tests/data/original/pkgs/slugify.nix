{ buildGoModule, fetchRelease }:

buildGoModule {
  pname = "slugify";
  version = "1.0.0";

  src = fetchRelease {
    pname = "slugify";
    version = "1.0.0";
    hash = "sha256-c2x1Z2lmeSAxLjAuMCBzb3VyY2UgYXJjaGl2ZSAuLi4=";
  };
  vendorHash = null;

  meta.mainProgram = "slug";
}
