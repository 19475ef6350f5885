{ pkgs }:
{
  environment.systemPackages = builtins.attrValues {
    inherit (pkgs)
      bat
      deadnix
      eza
      fd
      git
      nil
      ripgrep
      statix
      ;
    formatter = pkgs.nixfmt or pkgs.nixfmt-rfc-style;
  };
}
