# A host's system. A unit restarts when its derivation changes, and reloads when only `reload` does.
{
  units,
  etc ? { },
}:
{
  inherit etc;
  units = builtins.mapAttrs (
    name:
    {
      package,
      config,
      environment ? { },
      path ? [ ],
      partOf ? [ ],
      restartTriggers ? [ ],
      reloadTriggers ? [ ],
    }:
    let
      text = builtins.toJSON {
        inherit
          package
          config
          environment
          path
          partOf
          restartTriggers
          ;
      };
    in
    {
      inherit text;
      inherit
        (derivation {
          name = "unit-${builtins.replaceStrings [ "@" ] [ "-" ] name}";
          system = "x86_64-linux";
          builder = "/bin/sh";
          args = [
            "-c"
            ''printf %s "$text" >$out''
          ];
          inherit text;
        })
        drvPath
        ;
      reload = builtins.hashString "md5" (builtins.toJSON reloadTriggers);
    }
  ) units;
}
