# The values of meta.sourceProvenance.
_:
builtins.mapAttrs (shortName: isSource: { inherit isSource shortName; }) {
  binaryBytecode = false;
  binaryFirmware = false;
  binaryNativeCode = false;
  fromSource = true;
  obfuscatedCode = false;
}
