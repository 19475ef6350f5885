{
  lib,
  config,
  platform,
}:
let
  checkMeta = import ./check-meta.nix { inherit lib platform; };

  mkPackage =
    attrs:
    let
      meta = attrs.meta or { };
      status = checkMeta meta;
      name = "${attrs.pname}-${attrs.version}";

      allowed =
        if status.broken && !(config.allowBroken or false) then
          throw "${attrs.pname} is marked as broken"
        else if status.unsupported then
          throw "${attrs.pname} is not supported on ${platform.system}"
        else
          true;

      inputs = [
        (attrs.nativeBuildInputs or [ ])
        (attrs.buildInputs or [ ])
        (lib.optionals (attrs.doCheck or false) (attrs.checkInputs or [ ]))
      ];

      leaves =
        value:
        if !(builtins.tryEval value).success then
          [ ]
        else if lib.isList value then
          lib.concatMap leaves value
        else
          [ value ];

      # A lazy list of verdicts, in which a fault counts as no.
      verdicts = lib.mapAttrs (_: verdict: (builtins.tryEval verdict).value) (
        status // { dependency = lib.any (input: input.stopsDependants or false) (leaves inputs); }
      );

      plain = derivation (
        removeAttrs attrs [
          "buildInputs"
          "checkInputs"
          "meta"
          "nativeBuildInputs"
          "passthru"
        ]
        // {
          inherit name;
          inherit (platform) system;
          builder = "/bin/sh";
          inputs = lib.remove null (lib.flatten inputs);
        }
      );
    in
    lib.extendDerivation allowed (
      {
        inherit meta;
        stopsDependants = verdicts.broken || verdicts.unsupported || verdicts.dependency;
        skipReason = lib.findFirst (reason: verdicts.${reason}) null [
          "broken"
          "unsupported"
          "excluded"
          "dependency"
        ];
        overrideAttrs = change: mkPackage (attrs // lib.toFunction change attrs);
      }
      // attrs.passthru or { }
    ) plain;
in
mkPackage
