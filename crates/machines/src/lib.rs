//! The machines that several days share.

