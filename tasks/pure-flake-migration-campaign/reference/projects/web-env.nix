{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(python312.override { optimise = false; }).withPackages (ps: [
  (ps.flask.overrideAttrs (_: {
    propagatedBuildInputs = [ ps.jinja2 ];
  }))
])
