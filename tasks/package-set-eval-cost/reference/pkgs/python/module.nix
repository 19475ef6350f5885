context@{ lib, util, ... }:
module:
let
  requirements = import ./requirements.nix context;
  declared = map requirements.parse (module.requires or [ ]);
  libraries = module.libraries or [ ];

  recipe =
    arguments@{
      stdenv,
      pythonVersion,
      preferWheel ? true,
      ...
    }:
    let
      environment = {
        inherit pythonVersion;
        platform = stdenv.hostPlatform;
      };
      needed = lib.filter (
        each: each.marker == "" || requirements.holds environment each.marker
      ) declared;
      wheel = if preferWheel then arguments.chooseWheel (module.wheels or [ ]) else null;
      provider = name: arguments.${name} or (throw "${module.name} needs ${name}, which does not exist");
    in
    stdenv.mkPackage (final: {
      pname = "python${lib.versions.majorMinor pythonVersion}-${util.text.slug module.name}";
      inherit (module) version;
      kind = if wheel == null then "python" else "wheel";
      src = stdenv.fetch {
        url = "mirror://python/${util.text.slug module.name}/${lib.defaultTo "${module.name}-${final.version}.tar.gz" wheel}";
        inherit (module) hash;
      };
      inputs = lib.optionals (wheel == null) (map provider libraries);
      propagatedInputs = map (each: provider each.name) needed;
      constraints = map (each: {
        package = provider each.name;
        inherit (each) range;
      }) needed;
      meta = {
        inherit (module) license;
        maintainers = [ "@python" ];
      };
    });
in
lib.setFunctionArgs recipe (
  lib.genAttrs (util.lists.names declared ++ libraries ++ [ "preferWheel" ]) (_: true)
  // {
    stdenv = false;
    chooseWheel = false;
    pythonVersion = false;
  }
)
