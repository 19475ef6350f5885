{
  imports = [ ./desktop.nix ];

  # Formerly hardware.opengl.enable.
  hardware.graphics.enable = true;
}
