{
  files,
  lib,
  pkgs,
  ...
}:
let
  helpers = with pkgs; [
    disktools
    nettools
    iproute
    mediatools
  ];

  commandFor =
    setup:
    let
      name = lib.head (lib.splitString " " setup);
      home = lib.findFirst (
        package: package.spec.commands ? ${name}
      ) (throw "no helper has ${name}") helpers;
    in
    "${home}/bin/${setup}";

  rules = lib.concatMap (
    module:
    map (pattern: {
      inherit pattern;
      command = if module.spec ? setup then commandFor module.spec.setup else "-";
      comment = module.name;
    }) (lib.filter (lib.hasPrefix "pci:") (module.spec.aliases or [ ]))
  ) (lib.attrValues pkgs.sets.modules);

  narrowestFirst = lib.sortOn (rule: -(lib.stringLength rule.pattern));
in
{
  etc."udev.rules" = files.lines "udev.rules" (
    [ files.banner ]
    ++ map (rule: "${rule.pattern} ${rule.command} # ${rule.comment}") (narrowestFirst rules)
  );
}
