{ port }:
{
  imports = [
    ./hardened.nix
    {
      key = "proxy-${toString port}";
      imports = [ ({ pkgs, ... }: { environment.systemPackages = [ (pkgs.nginx.override { inherit port; }) ]; }) ];
    }
  ];
}
