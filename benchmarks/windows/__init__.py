"""The measurements that startup.py takes of real windows."""
