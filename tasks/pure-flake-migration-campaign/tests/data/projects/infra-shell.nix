{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = [
    (terraform.override {
      plugins = [
        "dns"
      ]
      ++ lib.optional (builtins.elem "audit" (lib.splitString "," (builtins.getEnv "FEATURES"))) "vault";
    })
    helm
  ];
  TF_WORKSPACE = builtins.getEnv "DEPLOY_ENV";
}
