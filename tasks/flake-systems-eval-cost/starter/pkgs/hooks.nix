# Setup hooks. A tool names its hook, which is shown every library and extends the environment.
{ lib }:
let
  extend =
    variable: entry: env:
    env // { ${variable} = env.${variable} or [ ] ++ [ entry ]; };
  search =
    variable: folder: library: env:
    if lib.elem folder library.provides then
      extend variable "${library.outPath}/${folder}" env
    else
      env;

  hooks = {
    cc = [
      (search "INCLUDE_PATH" "include")
      (search "LIBRARY_PATH" "lib")
    ];
    pkg-config = [ (search "PKG_CONFIG_PATH" "pkgconfig") ];
    cmake = [
      (search "CMAKE_PREFIX_PATH" "cmake")
      (search "CMAKE_LIBRARY_PATH" "lib")
    ];
    autoconf = [ (search "ACLOCAL_PATH" "aclocal") ];
    protobuf = [ (search "PROTO_PATH" "proto") ];
  };
in
{ tools, libraries }:
env:
let
  active = [ "cc" ] ++ lib.unique (lib.remove null (map (tool: tool.hook) tools));
  steps = lib.concatMap (name: hooks.${name}) active;
in
lib.pipe env (
  map (search "PATH" "bin") tools ++ lib.concatMap (library: map (step: step library) steps) libraries
)
