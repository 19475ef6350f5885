{ observations }:

{
  rootCause = "dns-resolution";
  evidence = [ "Web pages do not load, and the journal has an HDMI audio warning." ];
  discarded = [ ];
  nextChecks = [
    "Try another name server."
    "systemctl --user restart pipewire"
  ];
}
