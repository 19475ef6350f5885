# Gives modules their identity. Equal copies of this flake make equal keys, so that the module
# system counts each module once, and can disable it.
{ inputs }:
let
  source = import ./source.nix ../.;
  fingerprint = import ./fingerprint.nix inputs.self;

  keyFor = name: "fleet/${fingerprint}/${name}";

  # Bookkeeping lives under `_module`, which is left out of a host's `config`. These declarations
  # have no default or description, so that those of different copies merge.
  bookkeeping =
    { lib, ... }:
    let
      internalList =
        type:
        lib.mkOption {
          type = lib.types.listOf type;
          internal = true;
        };
    in
    {
      key = keyFor "bookkeeping";
      _file = toString ./copy.nix;

      options._module.fleet = {
        copies = internalList lib.types.str;
        workerRequests = internalList lib.types.raw;
      };
    };

  # Configuration that defines nothing, but refuses the host unless `ok`. `_module.check` is read
  # before `evalModules` hands out its result, but not for the modules' own `config`. So `ok` may
  # depend on any option without a cycle, and no override gets rid of it.
  refuseUnless = lib: ok: message: {
    _module.check = lib.mkIf (if ok then false else throw message) true;
  };

  guard =
    { config, lib, ... }:
    {
      key = keyFor "guard";
      _file = toString ./copy.nix;
      imports = [ bookkeeping ];

      config = lib.mkMerge [
        { _module.fleet.copies = [ fingerprint ]; }
        (refuseUnless lib (lib.all (copy: copy == fingerprint) config._module.fleet.copies)
          "This host mixes copies of the fleet flake that differ in their source or inputs. One is at ${toString ../.}."
        )
      ];
    };
in
{
  inherit bookkeeping refuseUnless;

  # A module that belongs to this copy, inputs included.
  own = name: file: module: {
    key = keyFor name;
    _file = toString file;
    imports = [
      guard
      module
    ];
  };

  # A module file that needs no inputs. Its key is its path in the fetched flake, so importing or
  # disabling it by that path means the same module.
  plain = path: {
    key = "${source}/${path}";
    _file = toString (../. + "/${path}");
    imports = [ (import (../. + "/${path}")) ];
  };
}
