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

      # A fault decides nothing here: it is left for whoever asks for the paths.
      blocks =
        input:
        let
          inherit (checkMeta (input.meta or { })) surely;
          blocked = surely.broken || surely.unsupported;
        in
        (builtins.tryEval (if lib.isList input then lib.any blocks input else blocked)).value;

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
        needsUnavailable = blocks inputs;
        overrideAttrs = change: mkPackage (attrs // lib.toFunction change attrs);
      }
      // attrs.passthru or { }
    ) plain;
in
mkPackage
