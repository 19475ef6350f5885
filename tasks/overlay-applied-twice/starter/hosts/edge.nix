{
  imports = [
    ../profiles/public.nix
    (import ../profiles/proxy.nix { port = 443; })
  ];

  specialisations.maintenance =
    { pkgs, ... }:
    {
      environment.systemPackages = [ pkgs.pkgsDebug.nginx ];
    };
}
