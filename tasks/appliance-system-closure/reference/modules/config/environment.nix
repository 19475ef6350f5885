{
  config,
  driverOf,
  files,
  lib,
  pick,
  pkgs,
  ...
}:
let
  cfg = config.environment;
  nameOf = line: lib.head (lib.splitString " " line);
  setups = lib.concatMap (
    device: lib.toList (pick.field "setup" (driverOf device))
  ) config.hardware.devices;
  lines =
    cfg.tools
    ++ setups
    ++ lib.filter (line: pkgs.facts.options ? ${nameOf line}) (
      lib.concatMap (job: job.script) (lib.attrValues config.jobs)
    );
  builds = lib.concatMapAttrs (
    name: package:
    if package.spec ? commands then
      {
        ${name} = package // {
          need = name;
        };
      }
    else
      lib.mapAttrs' (
        feature: part:
        lib.nameValuePair (name + feature) (
          package
          // {
            need = "${name}+${feature}";
            spec = part // {
              size = part.size + package.spec.size / 3;
            };
          }
        )
      ) package.spec.features
  ) pkgs.sets.tools;
  knows =
    package: name:
    package.spec ? commands.${name}
    && lib.all (
      line: nameOf line != name || builtins.match ".* -[${package.spec.commands.${name}}]+" line != null
    ) lines;
  commands = lib.unique (map nameOf lines);
  chosen = pick.cover (package: lib.filter (knows package) commands) builds commands;
  ordered =
    left: candidates:
    let
      parts = package: map (spec: { inherit spec; }) ([ package.spec ] ++ lib.attrValues package.enabled);
      has = package: line: lib.any (part: part.spec ? commands.${nameOf line}) (parts package);
      suits =
        package:
        lib.any (has package) left
        && lib.all (
          line: !has package line || lib.any (part: knows part (nameOf line)) (parts package)
        ) left;
      first = lib.findFirst suits null (
        candidates ++ lib.sortOn pick.price (lib.attrValues pkgs.sets.tools)
      );
    in
    lib.optionals (left != [ ]) (
      [ first ] ++ ordered (lib.filter (line: !has first line) left) candidates
    );
  homeOf = line: lib.findFirst (package: knows package (nameOf line)) null chosen;
in
{
  options.environment = {
    tools = lib.mkOption {
      type = with lib.types; listOf str;
      default = [ ];
      description = "The command lines in the site's runbook.";
    };
    packages = lib.mkOption {
      type = with lib.types; listOf raw;
      default = [ ];
      description = "Packages whose commands people can run.";
    };
  };

  config = {
    channel.needs = [ "libc+nss" ] ++ map (package: package.need) chosen;
    _module.args.located =
      line: if pkgs.facts.options ? ${nameOf line} then "${homeOf line}/bin/${line}" else line;
    # The first package that has a command runs it, so each must suit all the lines that are left.
    environment.packages = ordered cfg.tools (pick.named (lib.unique (pick.names chosen)));

    etc.profile = files.lines "profile" [
      files.banner
      ([ "PATH" ] ++ cfg.packages)

    ];

  };
}
