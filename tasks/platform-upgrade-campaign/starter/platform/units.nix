{ lib }:
let
  inherit (lib) types;
  scaled =
    factors: value:
    let
      parts = builtins.match "([0-9]+)([A-Za-z]+)" value;
    in
    if builtins.isInt value || value == null then
      value
    else
      lib.toInt (builtins.head parts) * factors.${builtins.elemAt parts 1};
  bytes = scaled {
    K = 1000;
    M = 1000000;
    G = 1000000000;
    Ki = 1024;
    Mi = 1048576;
    Gi = 1073741824;
  };
in
{
  option = type: default: lib.mkOption { inherit type default; };
  required = type: lib.mkOption { inherit type; };
  records =
    options:
    lib.mkOption {
      type = types.listOf (types.submodule { inherit options; });
      default = [ ];
    };
  output =
    default:
    lib.mkOption {
      inherit default;
      type = types.raw;
      readOnly = true;
    };
  sorted = list: builtins.sort builtins.lessThan (lib.unique list);
  sum = lib.foldl' builtins.add 0;
  named =
    options:
    lib.mkOption {
      type = types.attrsOf (types.submodule options);
      default = { };
    };

  # Reads as milliseconds.
  duration =
    default:
    lib.mkOption {
      inherit default;
      type = types.either types.ints.unsigned (types.strMatching "[0-9]+(ms|s|m|h|d)");
      apply = scaled {
        ms = 1;
        s = 1000;
        m = 60000;
        h = 3600000;
        d = 86400000;
      };
    };

  # Reads as bytes.
  size =
    default:
    lib.mkOption {
      inherit default;
      type = lib.mkOptionType {
        name = "size";
        check =
          value:
          builtins.isInt value || builtins.isString value && builtins.match "[0-9]+[KMG]i?" value != null;
        merge = _: definitions: lib.foldl' lib.max 0 (map (it: bytes it.value) definitions);
      };
    };
}
