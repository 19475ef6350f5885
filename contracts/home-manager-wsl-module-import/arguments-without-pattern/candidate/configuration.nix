args: {
  imports = [
    { imports = [ args.homeManagerModule ]; }
    {
      home-manager = args.lib.genAttrs [ "useGlobalPkgs" "useUserPackages" ] (_: true);
    }
  ];

  wsl.enable = true;
  wsl.defaultUser = "nixos";
  home-manager.users.nixos.programs.git.enable = true;
}
