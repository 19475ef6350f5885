// The interface of libbarcode.

extern int barcode_merge_fee(int n);

extern int barcode_round_fee(int n);

extern int barcode_round_margin(int n);

extern int barcode_merge_margin(int n);

extern int barcode_scale_depth(int n);

extern int barcode_split_depth(int n);
