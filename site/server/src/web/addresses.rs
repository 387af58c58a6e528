//! The limits on what one address may ask for.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::error::{Cause, Error};
use crate::options::Options;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

/// In IPv6 one household has a whole /64.
impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        match address.to_canonical() {
            IpAddr::V6(address) => Self(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()),
            address => Self(address),
        }
    }
}

pub struct Addresses {
    pub requests: Rate,
    pub new_rooms: Rate,
    pub sockets: Sockets,
}

impl Addresses {
    pub fn new(options: &Options) -> Self {
        Self {
            requests: Rate::new(options.requests_per_minute, "requests"),
            new_rooms: Rate::new(options.rooms_per_minute, "new rooms"),
            sockets: Sockets { most: options.sockets_per_address, open: Arc::default() },
        }
    }
}

/// So many a minute. All is forgotten each minute, which bounds the memory too.
pub struct Rate {
    most: NonZeroU32,
    what: &'static str,
    minute: Mutex<(Instant, HashMap<Address, u32>)>,
}

impl Rate {
    fn new(most: NonZeroU32, what: &'static str) -> Self {
        Self { most, what, minute: Mutex::new((Instant::now(), HashMap::new())) }
    }

    pub fn count(&self, address: Address) -> Result<(), Error> {
        let Self { most, what, minute } = self;
        let (start, counts) = &mut *minute.lock().unwrap_or_else(PoisonError::into_inner);
        if start.elapsed() >= Duration::from_secs(60) {
            (*start, *counts) = (Instant::now(), HashMap::new());
        }
        let count = counts.entry(address).or_default();
        if *count == most.get() {
            return Err(
                Cause::TooManyRequests.saying(format!("an address has at most {most} {what} a minute"))
            );
        }
        *count += 1;
        Ok(())
    }
}

type Counts = Arc<Mutex<HashMap<Address, u32>>>;

pub struct Sockets {
    most: NonZeroU32,
    open: Counts,
}

impl Sockets {
    pub fn count(&self, address: Address) -> Result<CountedSocket, Error> {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        let count = open.entry(address).or_default();
        if *count == self.most.get() {
            return Err(Cause::TooManySockets.saying(format!("an address has at most {count} sockets")));
        }
        *count += 1;
        Ok(CountedSocket { address, open: self.open.clone() })
    }
}

/// Counts against its address until it is dropped.
pub struct CountedSocket {
    address: Address,
    open: Counts,
}

impl Drop for CountedSocket {
    fn drop(&mut self) {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(count @ 2..) = open.remove(&self.address) {
            open.insert(self.address, count - 1);
        }
    }
}
