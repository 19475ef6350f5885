{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkDerivation {
  pname = "preview-site";
  version = "0.4";
  env = {
    PREVIEW_ID = toString ci.run;
    BASE_URL = "/${
      let
        branch = toString (builtins.match "refs/heads/(.*)" ci.ref);
      in
      if branch == "" then "stable" else branch
    }/";
  };
  nativeBuildInputs = [ nodejs_18 ];
}
