{ pkgs }:
let
  names = builtins.filter builtins.isString (
    builtins.split " " "statix ripgrep nixfmt-rfc-style nil git fd eza deadnix bat"
  );
in
{
  environment = {
    systemPackages = map (name: pkgs.${name}) names;
  };
}
