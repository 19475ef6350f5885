final: prev: {
  logship = prev.logship.overrideAttrs (
    finalAttrs: old: {
      version = "2.4.0";
      src = final.fetchRelease {
        inherit (finalAttrs) pname version;
        hash = "sha256-bG9nc2hpcCAyLjQuMCBzb3VyY2UgYXJjaGl2ZSAuLi4=";
      };
      goModules = old.goModules.overrideAttrs {
        name = "logship-2.4.0-go-modules";
        inherit (finalAttrs) src;
        outputHash = finalAttrs.vendorHash;
      };
      vendorHash = "sha256-bG9nc2hpcCAyLjQuMCB2ZW5kb3JlZCBtb2R1bGVzLi4=";
    }
  );
}
