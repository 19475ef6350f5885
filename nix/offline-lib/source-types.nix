# The values of meta.sourceProvenance.
{ lib, abstain }:
builtins.mapAttrs (shortName: isSource: { inherit isSource shortName; }) {
  binaryBytecode = false;
  binaryFirmware = false;
  binaryNativeCode = false;
  fromSource = true;
  obfuscatedCode = false;
}
