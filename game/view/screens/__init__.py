"""The screens that go on the stack."""
