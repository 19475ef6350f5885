{ allowedTCPPorts = [ 22 ]; }
