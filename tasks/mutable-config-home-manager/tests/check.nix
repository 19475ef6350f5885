{ lib, kit, ... }:
let
  forEachProfile =
    check:
    map
      (
        profileDir:
        kit.within "with profileDir ${profileDir}" (
          check profileDir
            (kit.evalModule {
              module = kit.callFile "profile.nix" { inherit profileDir; };
              skeleton = kit.homeManager;
              pkgs = kit.pkgs { thunderbird = kit.package "thunderbird" { }; };
              options = {
                mutableState = kit.option (lib.types.listOf lib.types.str) [ ];
                programs.thunderbird.enable = kit.option lib.types.bool false;
              };
            }).config
        )
      )
      [
        ".thunderbird/k3x9w2ab.work"
        ".thunderbird/Profiles/zq71.default-release"
      ];

  leavesStateAlone =
    profileDir: home: name: entry:
    let
      # From the home directory, with a slash at both ends.
      inHome = path: "${kit.normalisePath (lib.removePrefix "${home.homeDirectory}/" path)}/";
      state = "${lib.escapeRegex profileDir}/.*|\\.thunderbird/(.*/)?(profiles\\.ini|prefs\\.js)/";
      isRoot = inHome name == "/.thunderbird/" || inHome entry.target == "/.thunderbird/";
      outside =
        root:
        kit.matcher "a path outside Thunderbird's state" (
          path: path == null || builtins.match "${root}/(${state})" (inHome (toString path)) == null
        );
    in
    kit.expect ''home.file."${name}"''
      {
        inherit name;
        inherit (entry) target recursive;
        source = entry.source.linksTo or entry.source;
      }
      {
        name = outside "";
        target = outside "";
        source = outside ".*";
        recursive = if isRoot then false else kit.present;
      };
in
{
  thunderbird-config = forEachProfile (
    _: config: kit.expect "" config { programs.thunderbird.enable = true; }
  );

  profile-variable = forEachProfile (
    profileDir: config:
    kit.expect "" config { home.sessionVariables.THUNDERBIRD_PROFILE_DIR = profileDir; }
  );

  managed-policy = forEachProfile (
    _: config:
    let
      name = "thunderbird/policies.json";
      json = builtins.unsafeDiscardStringContext config.xdg.configFile.${name}.text;
    in
    [
      (kit.expect "" config {
        xdg.configFile.${name} = {
          enable = true;
          text = kit.string;
        };
      })
      (kit.expect name (builtins.fromJSON json) { policies.DisableAppUpdate = true; })
    ]
  );

  mutable-state-boundary = forEachProfile (
    profileDir: config: [
      (kit.expect "" config { mutableState = kit.has [ profileDir ]; })
      (lib.mapAttrsToList (leavesStateAlone profileDir config.home) config.home.file)
    ]
  );
}
