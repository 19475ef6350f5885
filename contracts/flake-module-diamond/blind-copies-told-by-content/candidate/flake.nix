{
  description = "Modules for our hosts";

  inputs.commons.url = "path:./vendor/commons";

  outputs =
    inputs:
    let
      inherit (import ./modules { inherit inputs; }) modules mkWorker;
    in
    {
      nixosModules = modules;
      lib = { inherit mkWorker; };
    };
}
