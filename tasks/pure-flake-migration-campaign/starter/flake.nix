{
  description = "The shop's packages, shells, images and settings";

  outputs = _: {
    projects = builtins.mapAttrs (
      _: run:
      builtins.listToAttrs (
        map (file: {
          name = builtins.replaceStrings [ ".nix" ] [ "" ] file;
          value = import ./vendor/call.nix (run // { project = ./projects + "/${file}"; });
        }) (builtins.attrNames (builtins.readDir ./projects))
      )
    ) (builtins.fromJSON (builtins.readFile ./runs.json));
  };
}
