// The interface of libserial.

extern int serial_estimate_margin(int n);

extern int serial_split_margin(int n);

extern int serial_adjust_delay(int n);

extern int serial_split_delay(int n);

extern int serial_clamp_weight(int n);

extern int serial_merge_weight(int n);
