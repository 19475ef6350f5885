# Answers <nixos-wsl/modules>, since other imports are allowed.
{ }
