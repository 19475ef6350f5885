args: {
  environment.systemPackages = builtins.attrValues {
    inherit (args.pkgs) mangohud libreoffice-fresh;
    inherit (args.inputs.legacylauncher.packages."${args.pkgs.system}") legacylauncher;
  };
}
