{
  description = "Modules for our hosts";

  inputs.commons.url = "path:./vendor/commons";

  outputs =
    inputs:
    let
      inherit (import ./modules { inherit inputs; }) modules stamp;
    in
    {
      nixosModules = modules;
      lib.mkWorker = import ./lib/worker.nix { inherit modules stamp; };
    };
}
