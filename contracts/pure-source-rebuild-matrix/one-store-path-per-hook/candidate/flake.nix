{
  description = "Small bookkeeping tools";

  inputs.buildkit.url = "path:./vendor/buildkit";

  outputs =
    { self, buildkit }:
    let
      forEachSystem =
        select:
        builtins.mapAttrs (system: _: select (workspaceFor system)) {
          aarch64-linux = null;
          x86_64-linux = null;
        };

      workspaceFor =
        system:
        import ./nix/workspace.nix {
          inherit self;
          build = buildkit.lib.builder { inherit system; };
        };
    in
    {
      packages = forEachSystem (workspace: workspace.packages);
      checks = forEachSystem (workspace: workspace.checks);
    };
}
