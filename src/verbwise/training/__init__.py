"""The network in PyTorch: fitting, distilling and export."""
