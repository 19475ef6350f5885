builtins.mapAttrs (system: fields: fields // { inherit system; }) {
  x86_64-linux = {
    cpu = "x86_64";
    kernel = "linux";
  };
  aarch64-linux = {
    cpu = "aarch64";
    kernel = "linux";
  };
  aarch64-darwin = {
    cpu = "aarch64";
    kernel = "darwin";
  };
}
