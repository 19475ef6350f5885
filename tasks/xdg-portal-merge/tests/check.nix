{ lib, kit, ... }:
let
  inherit (lib) types;
  inherit (kit) option;

  portal = kit.package "xdg-desktop-portal-hyprland" { };

  # Home Manager's own Hyprland module brings the portal by itself, so the prompt's options replace
  # it. Their types are the real ones.
  joined = types.coercedTo (types.listOf types.str) (lib.concatStringsSep ";") types.str;
  story.options = {
    wayland.windowManager.hyprland.enable = option types.bool false;
    xdg.portal = {
      enable = option types.bool false;
      extraPortals = option (types.listOf types.package) [ ];
      configPackages = option (types.listOf types.package) [ ];
      config = option (types.attrsOf (types.attrsOf joined)) { };
    };
  };
  otherOptionsOf =
    file: path:
    let
      source = kit.trees.home-manager + "/modules/${file}";
    in
    { config, pkgs, ... }@arguments:
    {
      disabledModules = [ source ];
      options = lib.setAttrByPath path (
        removeAttrs (kit.at path
          (import source (
            arguments
            // {
              inherit config pkgs;
              osConfig = null;
            }
          )).options
        ) (lib.attrNames (kit.at path story.options))
      );
    };
  onReal.imports = [
    (otherOptionsOf "misc/xdg/portal.nix" [
      "xdg"
      "portal"
    ])
    (otherOptionsOf "services/window-managers/hyprland" [
      "wayland"
      "windowManager"
      "hyprland"
    ])
  ];

  neighbourWith = desktops: {
    extraPortals = map (name: kit.package "${name}-portal" { }) desktops;
    configPackages = map (name: kit.package "${name}-session" { }) desktops;
    config.common.default = lib.concatStringsSep ";" desktops;
  };
  neighbours = [
    (neighbourWith [
      "gtk"
      "xapp"
    ])
    (neighbourWith [
      "lxqt"
      "gtk"
      "cosmic"
    ])
  ];

  # Each home is evaluated once, for all criteria.
  homesWith =
    enable:
    map (neighbour: {
      inherit neighbour;
      home = kit.evalSystem {
        inherit story onReal;
        system = "home-manager";
        module = kit.file "portal.nix";
        packages.xdg-desktop-portal-hyprland = portal;
        realPackages = [
          "hyprland"
          "xdg-desktop-portal-gtk"
        ];
        settings = {
          wayland.windowManager.hyprland = { inherit enable; };
          xdg.portal = neighbour;
        };
      };
    }) neighbours;
  homes = {
    on = homesWith true;
    off = homesWith false;
  };
  withHyprland =
    state: check:
    map (each: kit.within "with Hyprland ${state}" (check each.neighbour each.home)) homes.${state};

  expectPortal = host: kit.expect "xdg.portal" host.config.xdg.portal;
  whenOn = patternFor: withHyprland "on" (neighbour: host: expectPortal host (patternFor neighbour));
in
{
  conditional-enable = [
    (whenOn (_: {
      enable = true;
    }))
    (withHyprland "off" (
      neighbour: host: [
        (expectPortal host (neighbour // { enable = false; }))
        # `enable` was just seen to have its default value.
        (kit.expect "the module's definitions" (lib.recursiveUpdate host.defined {
          xdg.portal.enable = kit.missing;
        }) kit.addsNothing)
      ]
    ))
  ];

  portal-package-merge = whenOn (neighbour: {
    extraPortals = kit.has ([ portal ] ++ neighbour.extraPortals);
  });

  config-package-preservation = whenOn (neighbour: {
    enable = true;
    configPackages = kit.has neighbour.configPackages;
  });

  fallback-merge = whenOn (neighbour: {
    config.common.default = neighbour.config.common.default;
    config.hyprland.default = kit.matching "a list with hyprland" "(.*;)?hyprland(;.*)?";
  });
}
