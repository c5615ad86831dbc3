//! The limits that keep one address from spoiling a host for the others.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};

use super::{Millis, Refusal};

/// How much a host takes. An IPv6 /64 counts as one address.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// In one message from a phone.
    pub message_bytes: usize,
    /// On one connection, which may send three seconds' worth at once.
    pub messages_per_second: u64,
    /// Open at once.
    pub connections: usize,
    /// Open at once from one address.
    pub connections_per_address: usize,
    /// Open at once.
    pub rooms: usize,
    /// Open at once that one address has made.
    pub rooms_per_address: usize,
    /// From one address.
    pub wrong_codes_per_minute: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            message_bytes: 1024,
            messages_per_second: 10,
            connections: 12_000,
            connections_per_address: 64,
            rooms: 10_000,
            rooms_per_address: 32,
            wrong_codes_per_minute: 10,
        }
    }
}

/// An allowance that refills evenly, kept as the time, in microseconds, at which it is full again.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct TokenBucket(u64);

impl TokenBucket {
    /// Takes one of the `count` that each `period` brings, if there is one.
    pub fn spend(&mut self, count: u64, period: Millis, now: Millis) -> bool {
        let full = self.0.max(now * 1000) + period * 1000 / count.max(1);
        let granted = full <= (now + period) * 1000;
        self.0 = if granted { full } else { self.0 };
        granted
    }
}

#[derive(Default)]
struct Account {
    connections: usize,
    rooms: usize,
    guesses: TokenBucket,
}

pub(super) struct RateLimiter {
    pub limits: Limits,
    accounts: HashMap<IpAddr, Account>,
    /// Accounts that hold nothing are forgotten when there are this many.
    sweep_at: usize,
}

impl RateLimiter {
    const MINUTE: Millis = 60_000;

    pub fn new(limits: Limits) -> Self {
        Self { limits, accounts: HashMap::new(), sweep_at: 0 }
    }

    pub fn admit(&mut self, peer: IpAddr, open: usize, now: Millis) -> Result<(), Refusal> {
        if self.accounts.len() >= self.sweep_at {
            self.accounts
                .retain(|_, account| account.connections + account.rooms > 0 || account.guesses.0 > now * 1000);
            self.sweep_at = 2 * self.accounts.len() + 64;
        }
        let (limits, account) = (self.limits, self.account(peer));
        if open >= limits.connections || account.connections >= limits.connections_per_address {
            return Err(Refusal::Busy);
        }
        account.connections += 1;
        Ok(())
    }

    pub fn disconnect(&mut self, peer: IpAddr) {
        self.account(peer).connections -= 1;
    }

    pub fn book(&mut self, peer: IpAddr, open: usize) -> Result<(), Refusal> {
        let (limits, account) = (self.limits, self.account(peer));
        if open >= limits.rooms || account.rooms >= limits.rooms_per_address {
            return Err(Refusal::TooManyRooms);
        }
        account.rooms += 1;
        Ok(())
    }

    pub fn release(&mut self, founder: IpAddr) {
        self.account(founder).rooms -= 1;
    }

    /// Once the wrong codes are used up, a right one is refused too: any other answer would tell the two apart.
    pub fn judge_guess(&mut self, peer: IpAddr, wrong: bool, now: Millis) -> Result<(), Refusal> {
        let (count, account) = (self.limits.wrong_codes_per_minute, self.account(peer));
        let mut guesses = account.guesses;
        let allowed = guesses.spend(count, Self::MINUTE, now);
        account.guesses = if wrong { guesses } else { account.guesses };
        allowed.then_some(()).ok_or(Refusal::TooManyTries)
    }

    fn account(&mut self, peer: IpAddr) -> &mut Account {
        let network = match peer.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        self.accounts.entry(network).or_default()
    }
}
