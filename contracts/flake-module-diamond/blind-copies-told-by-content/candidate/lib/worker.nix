{ copy, modules }:
# The defaults are those of the options: an argument that is left out defines nothing.
{
  name,
  command,
  port ? null,
  concurrency ? null,
  environment ? null,
}@args:
let
  attr = builtins.unsafeDiscardStringContext name;
  workerOptions = copy.plain "modules/workers.nix";

  # Settings may come from `config`, so they cannot be part of a key. Instead, every request is
  # recorded by a module without a key, and one module per name acts on them.
  request = {
    _file = toString ./worker.nix;
    imports = [
      copy.bookkeeping
      worker
    ];

    _module.fleet.workerRequests = [
      {
        inherit name;
        settings = removeAttrs args [ "name" ];
      }
    ];
  };

  worker = copy.own "worker/${builtins.toJSON attr}" ./worker.nix (
    { config, lib, ... }:
    let
      requests = lib.filter (r: r.name == name) config._module.fleet.workerRequests;
      first = lib.head requests;

      takenAlone =
        { settings, ... }:
        (lib.evalModules {
          modules = [
            workerOptions
            {
              _file = toString ./worker.nix;
              fleet.workers.${attr} = settings;
            }
          ];
        }).config.fleet.workers.${attr};

      expected = takenAlone first;
      agree = lib.all (r: takenAlone r == expected) (lib.tail requests);

      finalPort = config.fleet.workers.${attr}.port or null;
    in
    {
      imports = [
        modules.core
        workerOptions
      ];

      config = lib.mkMerge [
        {
          accounts = [ "worker-${name}" ];
          fleet = {
            workers.${attr} = first.settings;
            units = [ "worker-${name}" ];
            openPorts = lib.optional (finalPort != null) finalPort;
          };
        }
        (copy.refuseUnless lib agree "The worker `${name}' is requested with different settings.")
      ];
    }
  );
in
{
  # Imported, this is a function that gives the request. In `disabledModules`, it is the worker.
  inherit (worker) key;
  __functor = _: { ... }: request;
}
