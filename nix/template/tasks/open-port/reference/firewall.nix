{
  allowedTCPPorts = [
    22
    443
  ];
}
