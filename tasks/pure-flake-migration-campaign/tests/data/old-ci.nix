# What the old CI made of a project: the files here, with that machine's surroundings put in.
{
  system,
  self,
  ci,
}:
let
  named = kind: toString (builtins.match "refs/${kind}/(.*)" ci.ref);
  variables = {
    BRANCH = named "heads";
    BUILD_NUMBER = toString ci.run;
    CI = "true";
    DEPLOY_ENV = if ci.stage == "production" then "prod" else "stage";
    FEATURES = builtins.concatStringsSep "," (
      builtins.filter (name: ci.features.${name}) (builtins.attrNames ci.features)
    );
    GIT_COMMIT = self.rev;
    GIT_SHORT = builtins.substring 0 10 self.rev;
    HOME = "/var/lib/ci";
    JOBS = toString ci.cores;
    NIX_MIRROR = ci.mirror;
    REGISTRY =
      ci.registry.host + (if ci.registry.port == null then "" else ":${toString ci.registry.port}");
    TAG = named "tags";
    USER = "ci";
    http_proxy = toString ci.proxy;
  };

  find =
    name:
    let
      found = builtins.filter builtins.pathExists [
        (./shared/ci + "/${baseNameOf name}")
        (./shared + "/${baseNameOf name}")
      ];
    in
    if name == "nixpkgs" then
      ./vendor/nixpkgs
    else if dirOf name == "shared" then
      builtins.head found
    else
      throw "no ${name} in the search path";

  load = scopedImport {
    import =
      path:
      if path == ./vendor/nixpkgs then
        channel
      else if dirOf path == ./vendor/nixpkgs then
        vendored.${baseNameOf path}
      else
        load path;
    __findFile = _: find;
    baseNameOf = path: if path == ./. then "monorepo" else baseNameOf path;
    builtins = builtins // {
      getEnv = name: variables.${name} or "";
      currentSystem = system;
      currentTime = self.lastModified;
    };
  };
  # scopedImport parses a file each time.
  vendored = builtins.mapAttrs (name: _: load (./vendor/nixpkgs + "/${name}")) (
    builtins.readDir ./vendor/nixpkgs
  );
  channel = vendored."default.nix";
in
name:
let
  value = load (./projects + "/${name}.nix");
in
if builtins.isFunction value then value { } else value
