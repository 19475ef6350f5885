final: prev: {
  libframe = final.callPackage ./pkgs/libframe { };
  libroute = final.callPackage ./pkgs/libroute { };
  port-names = final.writeText "port-names" "echo 7\nrelay 4070\n";

  relayd-unwrapped = final.callPackage ./pkgs/relayd { };
  relay-admin = final.relayd-unwrapped.admin;

  mkRelayPlugin = final.callPackage ./pkgs/mk-relay-plugin.nix { };
  relayPlugins.hops = final.mkRelayPlugin {
    pname = "hops";
    src = ./plugins/hops;
  };

  relayd = final.callPackage ./pkgs/wrapper.nix { plugins = builtins.attrValues final.relayPlugins; };

  check = final.callPackage ./tests/device.nix { };
}
